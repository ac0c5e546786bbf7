#include "harness/report/report.h"

#define FORMAT(name) extern const ReportFormat name;
#include "harness/report/formats.def"
#undef FORMAT

const ReportFormat *const report_formats[] = {
#define FORMAT(name) &(name),
#include "harness/report/formats.def"
    NULL};
