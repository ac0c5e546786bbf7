#include <criterion/criterion.h>

#include "harness/problem/import/page.h"

Test(page, html_keeps_powers_and_levels_for_the_limits)
{
    static const char html[] = "# 제목\n\n<p>한 <code>줄</code>\n로<sup><a href=#n>1</a></sup></p>\n"
                               "<ul>\n<li><p>n &lt;&nbsp;10<sup>9</sup></p>\n"
                               "<ul><li>2<sup>n-1</sup></li></ul></li>\n</ul><script>x</script>";
    g_autoptr(GBytes) text = g_bytes_new_static(html, strlen(html));
    g_autoptr(Page) page = page_parse(text, "page", NULL);
    g_autofree char *lines = g_strjoinv("|", page->lines);
    cr_assert_str_eq(lines, "# 제목||한 줄 로|  n < 10^9|    2^(n-1)|");
    cr_assert_eq(page->numbers[3], 6);
}
