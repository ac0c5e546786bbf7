/* C++ values in and out, told apart by what they can do, since no header may come before the user's file. */
#pragma once

#include "call.h"

/* The site's headers happen to declare these, and files come to rely on it. */
#pragma GCC system_header
extern "C" __SIZE_TYPE__ strlen(const char *) noexcept;
extern "C" void *memset(void *, int, __SIZE_TYPE__) noexcept;

inline void gridjudge_fill(int &value)
{
    value = (int)gridjudge_next_integer();
}

inline void gridjudge_fill(long long &value)
{
    value = gridjudge_next_integer();
}

inline void gridjudge_fill(bool &value)
{
    value = gridjudge_next_integer();
}

inline void gridjudge_fill(double &value)
{
    value = gridjudge_next_real();
}

template <class Text> auto gridjudge_fill(Text &text) -> decltype(text.c_str(), void())
{
    __SIZE_TYPE__ length;
    char *bytes = gridjudge_next_text(&length);
    text.assign(bytes, length);
    __builtin_free(bytes);
}

template <class List> auto gridjudge_fill(List &list) -> decltype(list.emplace_back(), void())
{
    for (gridjudge_open(); gridjudge_more();) {
        typename List::value_type item;
        gridjudge_fill(item);
        list.push_back(static_cast<typename List::value_type &&>(item));
    }
    /* With no spare room, a sanitizer sees a read past the end. */
    list.shrink_to_fit();
}

/* The last parameter ranks the overloads, since a string could be written as a list too. */
inline void gridjudge_put(double value, int)
{
    gridjudge_put_real(value);
}

inline void gridjudge_put(const char *text, int)
{
    gridjudge_put_text(text, text ? strlen(text) : 0);
}

template <class Integer> auto gridjudge_put(Integer value, int) -> decltype(value % 2, void())
{
    gridjudge_put_integer(value);
}

template <class Text> auto gridjudge_put(const Text &text, int) -> decltype(text.c_str(), void())
{
    gridjudge_put_text(text.c_str(), text.size());
}

template <class List> auto gridjudge_put(const List &list, long) -> decltype(list.begin(), void())
{
    gridjudge_put_mark('[');
    for (auto item = list.begin(); item != list.end(); ++item) {
        if (item != list.begin())
            gridjudge_put_mark(',');
        gridjudge_put(*item, 0);
    }
    gridjudge_put_mark(']');
}

template <class Result> auto gridjudge_return(const Result &result) -> decltype(gridjudge_put(result, 0))
{
    gridjudge_stop();
    gridjudge_put(result, 0);
}
