// For checkers of problems with several right answers. Include it after "toolkit.hpp". The expected
// answer is held to the same rules as the output, and to be beaten is a judge error.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <functional>
#include <sstream>
#include <string>
#include <string_view>

namespace toolkit {

// Reads one whole solution, and fails its reader if that breaks the rules.
using WitnessReader = std::function<void(Reader& from)>;

// Checks "print a solution, or else `refusal`". The refusal may be several words.
inline void check_witness(Reader& answer, Reader& output, std::string_view refusal,
                          const WitnessReader& read) {
    const auto solves = [&](Reader& from) {
        std::istringstream words{std::string(refusal)};
        std::string word;
        words >> word;
        if (!from.take(word)) {
            read(from);
            return true;
        }
        while (words >> word) from.require(from.take(word), "expected " + std::string(refusal));
        return false;
    };
    const bool possible = solves(answer);
    const bool solved = solves(output);
    answer.require(possible || !solved, "the output has a solution");
    output.require(solved || !possible, std::string(refusal) + ", but there is a solution");
}

enum class Best { smallest, largest };

// Checks "print a best solution". `read` reads a whole one and returns its value.
inline void check_optimum(Reader& answer, Reader& output, Best best,
                          const std::function<long long(Reader& from)>& read) {
    const long long expected = read(answer);
    const long long found = read(output);
    answer.require(best == Best::smallest ? expected <= found : expected >= found,
                   "the output has a better solution");
    output.require(found == expected, "the solution has the value " + std::to_string(found) +
                                          ", but " + std::to_string(expected) + " is possible");
}

// For validators too. The message is such as "the coin 5 appears twice".
inline void require_distinct(const Reader& from, Integers values, std::string_view name) {
    std::sort(values.begin(), values.end());
    const auto twice = std::adjacent_find(values.begin(), values.end());
    if (twice == values.end()) return;
    from.fail(std::string(name) + ' ' + std::to_string(*twice) + " appears twice");
}

// Each of 1 to n once. A strict reader leaves the line end unread.
inline Integers read_permutation(Reader& from, long long n, std::string_view name) {
    Integers values = from.integers(name, n, 1, n);
    require_distinct(from, values, name);
    return values;
}

}  // namespace toolkit
