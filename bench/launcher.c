/* Gives one timed run what hyperfine cannot, and then becomes the program: `launcher INVOCATION`.
 *
 * The file INVOCATION holds NUL-ended words: those named in launcher.h, any NAME=VALUE settings, an empty
 * word, and the command. A file, because hyperfine splits its commands into words itself and takes only
 * UTF-8. */
#include "bench/launcher.h"

#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { MOST_BYTES = 1 << 16, MOST_WORDS = 1 << 10, CHANNEL_FD = 3 };

/* The words, ended by NULL. */
static char **read_invocation(const char *path)
{
    static char text[MOST_BYTES], *words[MOST_WORDS];
    ssize_t length = read(open(path, O_RDONLY | O_CLOEXEC), text, sizeof text);
    if (length < 0)
        err(LAUNCH_FAILED, "%s", path);
    size_t count = 0;
    for (char *word = text; word < text + length && count < MOST_WORDS; word += strnlen(word, MOST_BYTES) + 1)
        words[count++] = word;
    if (length == MOST_BYTES || count == MOST_WORDS || count < INVOCATION_SETTINGS + 2)
        errx(LAUNCH_FAILED, "%s is no invocation", path);
    return words;
}

static void redirect(int target, const char *path, int flags)
{
    int fd = open(path, flags, 0600);
    if (fd < 0 || dup2(fd, target) < 0)
        err(LAUNCH_FAILED, "%s", path);
    if (fd != target)
        close(fd);
}

static void limit_stack(rlim_t mib)
{
    struct rlimit stack;
    if (!mib || getrlimit(RLIMIT_STACK, &stack) != 0)
        return;
    stack.rlim_cur = mib << 20 < stack.rlim_max ? mib << 20 : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
}

/* The timer outlives exec, and ends the program with SIGALRM. */
static void limit_time(long ms)
{
    setitimer(ITIMER_REAL,
              &(struct itimerval){.it_value = {.tv_sec = ms / 1000, .tv_usec = ms % 1000 * 1000}}, NULL);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(LAUNCH_FAILED, "this program is for `gridjudge bench` to run");
    char **invocation = read_invocation(argv[1]), **word = invocation + INVOCATION_SETTINGS;
    for (; *word && **word; word++)
        putenv(*word);
    if (!word[0] || !word[1])
        errx(LAUNCH_FAILED, "%s has no command", argv[1]);
    char **command = word + 1;

    redirect(STDIN_FILENO, invocation[INVOCATION_INPUT], O_RDONLY);
    redirect(STDOUT_FILENO, invocation[INVOCATION_OUTPUT], O_WRONLY | O_CREAT | O_APPEND);
    redirect(CHANNEL_FD, invocation[INVOCATION_CHANNEL], O_WRONLY | O_CREAT | O_APPEND);
    if (chdir(invocation[INVOCATION_FOLDER]) != 0)
        err(LAUNCH_FAILED, "%s", invocation[INVOCATION_FOLDER]);
    limit_stack(strtoul(invocation[INVOCATION_STACK_MIB], NULL, 10));
    limit_time(strtol(invocation[INVOCATION_WALL_MS], NULL, 10));
    execv(command[0], command);
    err(LAUNCH_FAILED, "%s", command[0]);
}
