#include <fcntl.h>
#include <glob.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/run/linux/layers.h"

/* The kernel's interface, spelled out because a system's headers are often older than its kernel. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, ASK_VERSION = 1, PATH_BENEATH = 1 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    REFER = 1 << 13,                  /* from version 2 */
    TRUNCATE = 1 << 14,               /* 3 */
    IOCTL_DEV = 1 << 15,              /* 5 */
    TCP_BIND_AND_CONNECT = 3,         /* 4 */
    ABSTRACT_SOCKETS_AND_SIGNALS = 3, /* 6 */
    READ = EXECUTE | READ_FILE | READ_FOLDER,
    ON_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | IOCTL_DEV,
};

typedef struct {
    uint64_t files, network, scopes;
} HandledRights;

typedef struct __attribute__((packed)) {
    uint64_t rights;
    int32_t fd;
} PathRule;

/* What compilers and runtimes read. Not all of /etc: for root that holds every password hash. */
static const char SYSTEM[] =
    "{/usr,/bin,/sbin,/lib*,/nix/store,/proc,/sys/{devices/system/cpu,fs/cgroup,kernel/mm},"
    "/dev/{zero,random,urandom},"
    "/etc/{ld.so.*,localtime,passwd,group,nsswitch.conf,*-release},"
    "/etc/{java*,python*,perl,php,mono,fpc*,ssl/openssl.cnf}}";

static long version(void)
{
    return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

bool landlock_available(void)
{
    return version() >= 1;
}

/* A rule is tied to an inode, and 9p (WSL2's Windows drives) makes a new one whenever it looks a path up that
 * nobody holds open. So those stay open until the next ruleset is made. */
static GSList *held_open;

/* statfs would give the type of the server's own drive. */
static bool is_on_9p(dev_t device)
{
    static char *mounts;
    if (!mounts && !g_file_get_contents("/proc/self/mountinfo", &mounts, NULL, NULL))
        return false;
    g_autofree char *line = g_strdup_printf("^\\d+ \\d+ %u:%u .* - 9p ", major(device), minor(device));
    return strstr(mounts, " - 9p ") && g_regex_match_simple(line, mounts, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* A path that does not exist needs no rule. */
static void allow(int rules, const char *path, uint64_t rights)
{
    PathRule rule = {.rights = rights, .fd = open(path, O_PATH | O_CLOEXEC)};
    struct stat status = {0};
    if (rule.fd < 0)
        return;
    if (fstat(rule.fd, &status) == 0 && !S_ISDIR(status.st_mode))
        rule.rights &= ON_FILES;
    syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0);
    if (is_on_9p(status.st_dev))
        held_open = g_slist_prepend(held_open, GINT_TO_POINTER(rule.fd));
    else
        close(rule.fd);
}

static bool holds_any(const char *folder, char *const *paths)
{
    size_t length = g_str_equal(folder, "/") ? 0 : strlen(folder);
    EACH_WORD (path, paths)
        if (strncmp(path, folder, length) == 0 && path[length] == '/')
            return true;
    return false;
}

/* Landlock can only allow, so a folder that holds a hidden one is allowed entry by entry. */
static void allow_reading(int rules, const char *path, char *const *hidden)
{
    g_autofree char *real = realpath(path, NULL);
    if (!real)
        return;
    if (!holds_any(real, hidden)) {
        allow(rules, real, READ);
        return;
    }
    g_auto(GStrv) names = folder_list(real);
    EACH_WORD (name, names) {
        g_autofree char *entry = g_build_filename(real, name, NULL);
        if (!g_strv_contains((const char *const *)hidden, entry) &&
            !g_file_test(entry, G_FILE_TEST_IS_SYMLINK))
            allow_reading(rules, entry, hidden);
    }
}

int landlock_rules(char *const *readable, char *const *hidden, const char *const *writable)
{
    for (; held_open; held_open = g_slist_delete_link(held_open, held_open))
        close(GPOINTER_TO_INT(held_open->data));
    long abi = version();
    HandledRights handled = {
        .files =
            (REFER - 1) | (abi >= 2 ? REFER : 0) | (abi >= 3 ? TRUNCATE : 0) | (abi >= 5 ? IOCTL_DEV : 0),
        .network = abi >= 4 ? TCP_BIND_AND_CONNECT : 0,
        .scopes = abi >= 6 ? ABSTRACT_SOCKETS_AND_SIGNALS : 0,
    };
    int rules = (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    if (rules < 0)
        return -1;

    glob_t found = {0};
    glob(SYSTEM, GLOB_BRACE, NULL, &found);
    EACH_WORD (path, found.gl_pathv)
        allow_reading(rules, path, hidden);
    globfree(&found);
    EACH_WORD (path, readable)
        allow_reading(rules, path, hidden);
    allow(rules, "/dev/null", handled.files & ~(uint64_t)EXECUTE);
    EACH_WORD (path, writable)
        allow(rules, path, handled.files);
    return rules;
}

bool landlock_enforce(int rules)
{
    return syscall(RESTRICT_SELF, rules, 0) == 0;
}
