/* Rows that are the edges of a graph, and things that must differ. Such sentences speak of towns and roads,
 * not of a parameter, so they are taken to be about the array whose rows can be edges. */
#include "harness/problem/limits/grammar.h"

#define NEVER ".*(?:않|없)[가-힣]*"
#define EDGE "(?:간선|도로|연결|다리|길|경로|통로|전선|등산로|노선)"

static const char *const GRAPHS[][2] = {
    {"^.*트리 ?(?:형태|구조|모양)?가 아닌 경우" NEVER
     "|^(?!.*(?:이진|않)).*트리(?: ?(?:형태|구조|모양))?(?:입|이[다며고]|[을를] (?:이[루룹]|나타|표현)|로만? "
     "|인 경우만|임이).*",
     "tree"},
    {"^.*(?:임의의|모든|어떤|어느) .*(?:경로가 .*존재|(?:이동|도달|방문)(?:할 수 있|이? 가능)|갈 수 "
     "있|연결되어 있).*|^.*(?:연결할|도달할|갈) 수 없는 .*(?:주어지지 않|없)[가-힣]*|^.*연결 그래프.*",
     "connected"},
    {"^.*(?:사이클|순환)" NEVER, "acyclic"},
    {"^.*(?:같은|동일한|중복된|중복되는) " EDGE NEVER "|^.*" EDGE ".*(?:중복|두 번|여러 번)" NEVER
     "|^.*두 .*" EDGE "[은는이가] (?:최대 (?:한 개|하나|" AMOUNT ")|하나뿐|유일|하나만).*",
     "simple"},
};

int graphs_edge_list(const Facts *facts, int preferred)
{
    int found = -1;
    for (int value = 0; value < (int)facts->signature->count; value++) {
        Type type = subject_type(facts, whole(value));
        int64_t width =
            type.depth == 2 && type.scalar <= TYPE_LONG ? subject_fixed_length(facts, value, 1) : -1;
        if (width >= 2 && width <= 4 && (found < 0 || value == preferred))
            found = value;
    }
    return found;
}

static bool state_different(Reader *reader, Subject a, Subject b)
{
    Facts *facts = reader->facts;
    if (a.value == b.value && a.column != NO_COLUMN && b.column != NO_COLUMN && a.level == 2) {
        if (subject_fixed_length(facts, a.value, 1) == 2)
            reader_state(reader, (Fact){whole(a.value), DISTINCT, .text = "inside"});
        else
            reader_state(reader, (Fact){whole(a.value), REQUIRE,
                                        .text = pool_printf(reader->pool, "%s != %s", subject_text(facts, a),
                                                            subject_text(facts, b))});
    } else if (subject_equal(a, b) && a.level == 1) { /* a[i] ≠ a[j] */
        reader_state(reader, (Fact){whole(a.value), DISTINCT, .text = "true"});
    } else if (subject_text(facts, a) && subject_text(facts, b)) {
        reader_state(reader, (Fact){whole(0), REQUIRE,
                                    .text = pool_printf(reader->pool, "%s != %s", subject_text(facts, a),
                                                        subject_text(facts, b))});
    } else {
        return false;
    }
    return true;
}

static const char *read_unequal(const Groups *groups, void *data)
{
    Reader *reader = data;
    Subjects a = term_at(reader, groups->at[1]).subjects, b = term_at(reader, groups->at[2]).subjects;
    reader->topic_source = BY_NAME;
    if (a.count == 2 && b.count == 2 && !a.at[0].level && !b.at[0].level) { /* (x, y) ≠ (r, c) */
        const Facts *facts = reader->facts;
        const char *text = pool_printf(reader->pool, "%s != %s or %s != %s", subject_name(facts, a.at[0]),
                                       subject_name(facts, b.at[0]), subject_name(facts, a.at[1]),
                                       subject_name(facts, b.at[1]));
        reader_state(reader, (Fact){whole(0), REQUIRE, .text = text});
        return TAKEN;
    }
    return a.count == 1 && b.count == 1 && state_different(reader, a.at[0], b.at[0]) ? TAKEN : NULL;
}

/* "a, b, c는 서로 다릅니다", of single numbers. */
static const char *read_all_different(G_GNUC_UNUSED const Groups *groups, void *data)
{
    Reader *reader = data;
    Subjects topic = reader->topic;
    bool stated = topic.count > 1;
    for (int i = 0; i < topic.count; i++)
        stated &= topic.at[i].column != NO_COLUMN ||
                  (!topic.at[i].level && !subject_type(reader->facts, topic.at[i]).depth);
    for (int i = 0; stated && i < topic.count; i++)
        for (int k = 0; k < i; k++)
            stated &= state_different(reader, topic.at[k], topic.at[i]);
    return stated ? TAKEN : NULL;
}

const char *graphs_read(Reader *reader, const char *clause)
{
    clause = match_rewrite(reader->pool, "(?:^.*[ij] ?≠ ?[ij] ?이면 )?(" SUBJECT ") ?≠ ?(" SUBJECT ")",
                           clause, read_unequal, reader);
    clause = match_rewrite(
        reader->pool,
        "^ ?(?:항상 |모두 )?(?:같지 않|(?:서로 )?다[릅르]|서로 다른 (?:값|수|정수|자연수))[가-힣]*", clause,
        read_all_different, reader);
    int value = graphs_edge_list(reader->facts, reader->topic.count ? reader->topic.at[0].value : -1);
    for (size_t i = 0; value >= 0 && i < G_N_ELEMENTS(GRAPHS); i++) {
        if (!matches(GRAPHS[i][0], reader->clause))
            continue;
        facts_add(reader->facts, (Fact){whole(value), GRAPH, GRAPHS[i][1],
                                        g_str_equal(GRAPHS[i][1], "simple") ? "directed" : NULL,
                                        reader->source, .line = reader->line});
        return TAKEN;
    }
    return clause;
}
