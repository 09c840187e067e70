// Scores each pair of programs by the fingerprints that they share, the rare ones counting most.
#pragma once

#include <cstdint>
#include <vector>

#include "similarity/fingerprints.hpp"
#include "similarity/tokens.hpp"

namespace similarity {

struct Pair {
    int first = 0;
    int second = 0;
    float score = 0;   // from 0 to 1
    float shared = 0;  // the weight of what they share, which orders equal scores
};

class Ranking {
public:
    Ranking(const std::vector<Program>& programs, const std::vector<Program>& starters);

    // The highest first, and only those above 0. With a `most` of 0, every pair. Members of one
    // team are no pair.
    std::vector<Pair> top_pairs(std::size_t most) const;

    // Whether it is starter code, or in most of the class.
    bool is_discounted(Fingerprint fingerprint) const;

    bool has_own_code(int program) const { return members_[program].fingerprints > 0; }

private:
    // One program's having one fingerprint: the top of the hash, above the program's index.
    using Posting = std::uint64_t;

    // The postings of the later programs that have one of a program's fingerprints.
    struct Later {
        std::uint32_t begin;
        std::uint32_t end;
        float weight;
    };

    struct Member {
        std::uint32_t team = 0;
        int peers = 0;         // programs in its language, itself included
        int fingerprints = 0;  // that are not discounted
        double weight = 0;
        std::vector<Later> later;
    };

    void weigh(std::size_t begin, std::size_t end);

    std::vector<Member> members_;
    std::vector<Posting> postings_;
    std::vector<Posting> discounted_;  // with an index of 0
};

}  // namespace similarity
