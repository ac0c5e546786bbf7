/* What the launcher and the code that writes its orders agree on. */
#pragma once

/* The first words of an order. A stack of 0 MiB is left as it is. */
enum { ORDER_WALL_MS, ORDER_STACK_MIB, ORDER_INPUT, ORDER_OUTPUT, ORDER_FOLDER, ORDER_SETTINGS };

enum { LAUNCH_FAILED = 125 }; /* its exit status, as env and timeout have it */
