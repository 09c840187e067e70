// Which parts of two programs correspond, for showing them side by side.
#pragma once

#include <cstdint>
#include <vector>

#include "similarity/ranking.hpp"
#include "similarity/tokens.hpp"

namespace similarity {

// The offsets of its first and last token.
struct Extent {
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    bool operator==(const Extent&) const = default;
};

struct MatchedStatement {
    int passage = 0;  // a run of statements that both have; numbered in the first program's order
    Extent first;
    Extent second;

    bool operator==(const MatchedStatement&) const = default;
};

// Each statement matches at most once, and long runs are taken first.
std::vector<MatchedStatement> matched_statements(const Program& first, const Program& second,
                                                 const Ranking& ranking);

}  // namespace similarity
