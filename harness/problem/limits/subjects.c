/* Which part of the input a phrase speaks of: by a name, by words such as "각 원소", or by a noun that the
 * story described a parameter with. */
#include "harness/problem/limits/grammar.h"

#define OF                                                                                                                  \
    "^(?:들?의| ?(?:안|내)의|에 (?:들어 ?있는|있는|담긴|담겨 ?있는|포함된|저장된|적힌)|[을를] " \
    "(?:이루는|구성하는))? ?(?:각각의 |각 |모든 )?"
#define SIZE "(?:길이|크기|개수|수)"

typedef enum {
    SAME,
    ELEMENT,
    STRING,
    ITEM,
    INDEX,
    ITS_LENGTH,
    ROWS,
    ROW_LENGTH,
    BOTH_LENGTHS,
    COUNT,
    TOTAL
} Step;

static const struct {
    const char *pattern;
    Step step;
} STEPS[] = {
    {"^\\[([^\\[\\]]{1,7})\\]", INDEX},
    {"^ ?(?:배열|리스트|행렬|벡터)" WORD_END, SAME},
    {OF "(?:행과 열|가로와 세로|세로와 가로|가로, ?세로|행, ?열|(?:행|가로|세로)의? " SIZE
        "(?:와|,) (?:열|세로|가로))의? " SIZE WORD_END,
     BOTH_LENGTHS},
    {OF "(?:(?:가로|열)의? ?" SIZE "|너비|폭)" WORD_END, ROW_LENGTH},
    {OF "(?:세로의? ?" SIZE "|행의? ?(?:개수|수)|높이|한 ?변의? " SIZE ")" WORD_END, ROWS},
    {"^의? ?행의? ?(?:길이|크기)" WORD_END, ROWS},
    {OF "(?:원소|요소|숫자|문자열|수|정수)들?의? (?:개수|수)" WORD_END, COUNT},
    {OF "(?:길이|크기|자릿수|글자 ?수)" WORD_END, ITS_LENGTH},
    {OF "(?:총 ?합|합)" WORD_END, TOTAL},
    {OF "(?:원소|요소|성분|행)들?(?=값|" WORD_END ")", ELEMENT},
    {OF "문자열들?" WORD_END "(?!입|이)", STRING},
    {OF "(?:숫자|수|정수|자연수|칸)들?(?![가-힣]* 중)" WORD_END "(?!입|이)", ITEM},
    {OF "(?:값|범위)" WORD_END, SAME},
};

static bool take_step(const Facts *facts, Subject *subject, Step step, const char *index)
{
    int depth = subject_type(facts, *subject).depth, lengths = subject_lengths(facts, *subject);
    int64_t column;
    if (subject->aspect != ITSELF)
        return step == SAME;
    switch (step) {
    case INDEX:
    case ELEMENT:
        subject->level = MIN(subject->level + 1, lengths);
        if (subject->level == depth && text_is_number(index, &column) && column >= 0 && column < MOST_COLUMNS)
            subject->column = (int)column;
        return true;
    case STRING:
    case ITEM:
        subject->level = MAX(subject->level, depth);
        return step == STRING ? lengths > depth : depth > 0;
    case ITS_LENGTH:
    case COUNT:
        subject->aspect = subject->level < lengths ? LENGTH : ITSELF;
        return true;
    case ROWS:
    case ROW_LENGTH:
    case BOTH_LENGTHS:
        *subject = length_of(subject->value, step == ROW_LENGTH);
        return lengths >= 2;
    case TOTAL:
        *subject = (Subject){subject->value, 0, NO_COLUMN, SUM};
        return depth > 0;
    case SAME:
        break;
    }
    return true;
}

const char *subjects_follow(Reader *reader, Subjects *subjects, const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        Groups words;
        if (!match_groups(reader->pool, STEPS[i].pattern, text, &words))
            continue;
        Subjects next = {0};
        for (int k = 0; k < subjects->count; k++) {
            Subject subject = subjects->at[k];
            if (take_step(reader->facts, &subject, STEPS[i].step, words.at[1]))
                subjects_add(&next, subject);
            if (STEPS[i].step == BOTH_LENGTHS && subject_lengths(reader->facts, subject) >= 2)
                subjects_add(&next, length_of(subject.value, 1));
        }
        if (next.count) {
            *subjects = next;
            return subjects_follow(reader, subjects, words.after);
        }
    }
    return text;
}

/* How many of the phrase's words the gloss has. Two syllables stand for a word, whatever its ending. */
static int likeness(Reader *reader, const char *phrase, const char *gloss)
{
    int score = 0;
    Groups word = {.after = phrase};
    while (gloss && match_groups(reader->pool, "([가-힣]{2}|[가-힣](?= |$))[가-힣]*", word.after, &word)) {
        const char *stem = match_replace(reader->pool, "(?<=.)[의은는을를에]$", word.at[1], "");
        if (!matches("^(?:각|모든|있|하나|주어|길이|개수|수|배열|각각|및|한)$", stem) && strstr(gloss, stem))
            score += *word.after ? 2 : 3;
    }
    return score;
}

/* The parameters, or columns, that are described most like the phrase. */
static Subjects most_alike(Reader *reader, const char *phrase, Subjects among)
{
    Subjects best = {0};
    int best_score = 1;
    for (int i = 0; i < among.count; i++) {
        const Described *described = &reader->facts->values[among.at[i].value];
        for (int column = NO_COLUMN; column < MOST_COLUMNS; column++) {
            Subject subject = column == NO_COLUMN ? among.at[i] : items_of(reader->facts, among.at[i].value);
            subject.column = column;
            int score = column == NO_COLUMN ? likeness(reader, phrase, described->gloss)
                        : matches("(?:개|대| )수$", phrase)
                            ? 0
                            : likeness(reader, phrase, described->column_glosses[column]);
            score += score && column != NO_COLUMN;
            if (score > best_score)
                best.count = 0;
            if (score >= best_score) {
                subjects_add(&best, subject);
                best_score = score;
            }
        }
    }
    return best;
}

/* "학생의 수" is an array's length, "단어의 길이" its strings', and "몸무게" its elements. */
static Subject part_meant(const Facts *facts, Subject subject, const char *phrase, bool counted)
{
    Type type = subject_type(facts, subject);
    Subject items = subject.column == NO_COLUMN ? items_of(facts, subject.value) : subject;
    bool number_of = counted || matches("(?:개수|갯수|대수|[의 ]수)$", phrase) ||
                     (type.depth == 2 && matches("높이$", phrase));
    bool own_length = type.scalar != TYPE_STRING && matches("(?:길이|크기)$", phrase);
    if (type.depth && subject.column == NO_COLUMN && (number_of || own_length) &&
        !matches("(?:^| )각 |별 |당 ", phrase) && !facts_bound(facts, length_of(subject.value, 0)))
        return length_of(subject.value, 0);
    if (type.scalar == TYPE_STRING && matches("(?:길이|크기)$", phrase))
        items.aspect = LENGTH;
    return items;
}

static Subjects parameters_where(const Facts *facts, bool strings)
{
    Subjects all = {0};
    for (int value = 0; value < (int)facts->signature->count; value++)
        if (!strings || subject_type(facts, whole(value)).scalar == TYPE_STRING)
            subjects_add(&all, whole(value));
    return all;
}

Subjects subjects_counted(Reader *reader, const char *phrase)
{
    Subjects alike = most_alike(reader, phrase, parameters_where(reader->facts, false)), sizes = {0};
    for (int i = 0; i < alike.count; i++)
        if (subject_lengths(reader->facts, alike.at[i]))
            subjects_add(&sizes, length_of(alike.at[i].value, 0));
    sizes = sizes.count ? sizes : alike;
    return sizes.count == 1 ? sizes : (Subjects){0};
}

/* "길이", "각 원소", "모든 문자열": words that lean on what was spoken of before. */
static bool choose_relative(Reader *reader, const char *phrase, Subjects earlier)
{
    Subjects subjects = {0};
    bool of_strings = matches("^(?:모든 |입력 )?문자열", phrase);
    for (int i = 0; i < earlier.count && !of_strings; i++) {
        Subject subject = earlier.at[i];
        subject.aspect = ITSELF;
        if (subject_lengths(reader->facts, subject))
            subjects_add(&subjects,
                         matches("^(?:그 )?(?:길이|크기)", phrase) ? subject : whole(subject.value));
    }
    Subjects all = parameters_where(reader->facts, of_strings);
    for (int i = 0, known = subjects.count; i < all.count && !known; i++)
        if (subject_lengths(reader->facts, all.at[i]))
            subjects_add(&subjects, of_strings ? items_of(reader->facts, all.at[i].value) : all.at[i]);
    const char *words = match_replace(
        reader->pool, "^(?:그 |이 |두 |(?:모든 |입력 )?문자열들?|(?:각 |모든 )?배열)", phrase, "");
    if (!subjects.count || *subjects_follow(reader, &subjects, words))
        return false;
    reader->topic = subjects;
    reader->topic_source = of_strings || !earlier.count ? BY_NOUN : reader->topic_source;
    return true;
}

static bool choose_by_noun(Reader *reader, const char *phrase, Subjects among, Subjects earlier, bool counted)
{
    reader->topic_source = BY_NOUN;
    if (matches("(?:합|곱|차이?|결과|평균|최[댓솟]값)$", phrase) && !(counted && matches("결과$", phrase)))
        return false;
    Subjects chosen = {0}, arrays = {0};
    for (int i = 0; i < among.count; i++)
        if (subject_lengths(reader->facts, among.at[i]))
            subjects_add(&arrays, among.at[i]);
    g_auto(GStrv) nouns = match_split(", ", phrase);
    EACH_WORD (noun, nouns) {
        Subjects alike = most_alike(reader, noun, matches("^각 ", phrase) ? arrays : among);
        for (int i = 0; i < alike.count; i++)
            subjects_add(&chosen, alike.at[i]);
    }
    if (!chosen.count && arrays.count == 1 && (counted || matches("^각 ", phrase)))
        chosen = arrays;
    if (!chosen.count && (among.count == 1 || matches("^(?:두|세|모든) (?:수|정수|자연수)$", phrase)))
        chosen = among;
    if (!chosen.count && earlier.count && subject_type(reader->facts, earlier.at[0]).depth) {
        subjects_add(&chosen, whole(earlier.at[0].value));
        reader->topic_doubtful = !matches("^(?:각|모든) ", phrase);
    }
    for (int i = 0; i < chosen.count; i++)
        subjects_add(&reader->topic, part_meant(reader->facts, chosen.at[i], phrase, counted));
    return chosen.count;
}

bool subjects_choose(Reader *reader, const char *phrase, bool counted)
{
    Subjects earlier = reader->topic, among = parameters_where(reader->facts, false);
    Groups named, letter;
    phrase = match_replace(reader->pool, "^(?:단|또한|즉|그리고|이때|이 때|여기서),? |^ | $| ?(?:모두|각각)$",
                           phrase, "");
    if (matches("^(?:이|이 값|그것)?$", phrase))
        return earlier.count;
    reader->topic.count = 0;
    reader->topic_doubtful = false;
    if (match_groups(reader->pool, "(" SUBJECT ")([^\\x{E000}-\\x{E7FF}]*)$", phrase, &named)) {
        Subjects subjects = term_at(reader, named.at[1]).subjects;
        if (!*subjects_follow(reader, &subjects, named.at[2]) || matches("^ ?(?:안|내|중)$", named.at[2])) {
            reader->topic = subjects;
            reader->topic_source = BY_NAME;
            return true;
        }
        /* The numbers that are written in a string are not its length. */
        if (subject_type(reader->facts, subjects.at[0]).scalar == TYPE_STRING &&
            matches("[의는] (?:자연수|정수|숫자)$", named.at[2]))
            return false;
        among.count = 0;
        for (int i = 0; i < subjects.count; i++)
            subjects_add(&among, whole(subjects.at[i].value));
        return choose_by_noun(reader, named.at[2], among, earlier, counted);
    }
    /* "행의 개수 N" also says what N is. */
    bool lettered = match_groups(reader->pool, "(?<=[가-힣]) ([A-Za-z])$", phrase, &letter);
    phrase = lettered ? letter.before : phrase;
    if (!matches("[가-힣]", phrase) && (among.count > 1 || !matches("^[a-z]{3,}$", phrase)))
        return false;
    if (!choose_relative(reader, phrase, earlier) && !choose_by_noun(reader, phrase, among, earlier, counted))
        return false;
    if (lettered)
        names_add(reader, letter.at[1], reader->topic);
    return true;
}
