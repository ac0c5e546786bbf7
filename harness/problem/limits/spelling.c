#include "harness/problem/limits/grammar.h"

static const char *const SPELLINGS[][2] = {
    {"[\\p{Cf}\\p{Co}`]|\\*\\*|- - -$", ""},
    {"[\\p{Z}\\p{Cc}]+", " "},
    {"^ ?(?:[-*•·◦▪○] )?| $", ""},
    {"(?<=\\d)[,'](?=\\d{3}(?!\\d))", ""},
    {"[“”„]", "\""},
    {"[‘’]", "'"},
    {"[−–]", "-"},
    {"[∼〜]", "~"},
    {"≦|⩽|<=|=<", "≤"},
    {"≧|⩾|>=", "≥"},
    {"!=", "≠"},
    {"==", "="},
    {"[✕⨯·∙⋅]", "×"},
    {"(?<=\\d) ?[xX] ?(?=\\d)|(?<=[A-Za-z0-9]) [xX] (?=[A-Za-z0-9])|(?<=\\b[NMnm])[xX](?=[NMnm](?![A-Za-z]))",
     " × "},
    {"\\] \\[", "]["},
    {"(\\d) ?억", "\\g<1>00000000"},
    {"(\\d)천만", "\\g<1>0000000"},
    {"(\\d)백만", "\\g<1>000000"},
    {"(\\d)만(?= ?(?:이하|이상|미만|개|명|[을를] 넘|보다))", "\\g<1>0000"},
    {"(\\d)천(?= ?(?:이하|이상|미만|개|명))", "\\g<1>000"},
    {"(가로|세로) ?\\([열행]\\)", "\\1"},
    {"([행열]) ?\\((?:가로|세로)\\)", "\\1"},
    {"배 수", "배수"},
    {"(min|max) ?\\{([^{}]*)\\}", "\\1(\\2)"},
};

const char *spelling_plain(Pool *pool, const char *text)
{
    text = match_replace(pool, "[⁰¹²³⁴-⁹]+", text, "^\\0");
    text = pool_take(pool, g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++)
        text = match_replace(pool, SPELLINGS[i][0], text, SPELLINGS[i][1]);
    return text;
}
