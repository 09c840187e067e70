// For interactors that answer a limited number of questions, and then read a line "! ANSWER".
// Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace toolkit {

// A question opens with one of the characters in `marks`, as a word of its own. Calls `reply` with
// that character, to read the rest and answer it. Returns once it has read the "!".
inline void answer_questions(Reader& output, std::string_view marks, long long limit,
                             const std::function<void(char mark)>& reply) {
    const std::string openings = std::string(marks) + '!';
    for (long long asked = 0;; ++asked) {
        const char mark = output.word("a line's first word", openings, 1, 1)[0];
        if (mark == '!') return;
        if (asked == limit) output.fail("more than " + std::to_string(limit) + " questions");
        reply(mark);
    }
}

// Reads as many integers as the secret has, which must be the same ones.
inline void read_the_secret(Reader& output, const Integers& secret) {
    for (std::size_t i = 0; i < secret.size(); ++i) {
        const long long found = output.integer("a number of the answer");
        if (found == secret[i]) continue;
        const std::string place = secret.size() > 1 ? " at position " + std::to_string(i + 1) : "";
        output.fail("the answer" + place + " is " + std::to_string(secret[i]) + ", not " +
                    std::to_string(found));
    }
}

}  // namespace toolkit
