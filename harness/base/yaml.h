#pragma once

#include "harness/base/fault.h"

/* A YAML file's mapping as a JSON object; empty for an empty file. Bad input names file, line and column. */
json_t *yaml_read(const char *path, GError **error);
