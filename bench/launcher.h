/* What the launcher and the code that writes its invocations agree on. */
#pragma once

/* The first words of an invocation. A stack of 0 MiB is left as it is. */
enum {
    INVOCATION_WALL_MS,
    INVOCATION_STACK_MIB,
    INVOCATION_INPUT,
    INVOCATION_OUTPUT,
    INVOCATION_CHANNEL,
    INVOCATION_FOLDER,
    INVOCATION_SETTINGS
};

enum { LAUNCH_FAILED = 125 }; /* its exit status, as env and timeout have it */
