// The postings are an inverted index, so the work grows with what is shared, not with all pairs.
#include "similarity/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>
#include <unordered_map>

namespace similarity {
namespace {

constexpr std::uint64_t kIndexMask = (1 << 20) - 1;
// So many may have copied from each other, even where they are most of a small class.
constexpr int kLargestRing = 6;
// Programs with fewer fingerprints than this, about one line's, cannot reach a score of 1.
constexpr double kLeastEvidence = 15;
// Mostly the smaller program sets the scale, so that padding a copy hides little.
constexpr double kShareOfSmaller = 0.85;

std::uint64_t key_of(std::uint64_t hash) { return hash & ~kIndexMask; }

// A fingerprint that one program has alone weighs as much as it would if it were copied once.
float rarity(int holders, int peers) { return std::log((peers + 1.0) / std::max(holders, 2)); }

bool ranks_before(const Pair& a, const Pair& b) {
    return std::tie(b.score, b.shared, a.first, a.second) <
           std::tie(a.score, a.shared, b.first, b.second);
}

void keep_top(std::vector<Pair>& pairs, std::size_t most) {
    std::sort(pairs.begin(), pairs.end(), ranks_before);
    if (most > 0 && pairs.size() > most) pairs.resize(most);
}

}  // namespace

Ranking::Ranking(const std::vector<Program>& programs, const std::vector<Program>& starters) {
    if (programs.size() > kIndexMask) throw std::length_error("too many programs");
    for (const Program& starter : starters) {
        for (const Fingerprint print : fingerprints_of_starter(starter)) {
            discounted_.push_back(key_of(print));
        }
    }
    std::sort(discounted_.begin(), discounted_.end());
    std::unordered_map<std::uint32_t, int> speakers;
    for (const Program& program : programs) ++speakers[program.language];
    for (const Program& program : programs) {
        for (const Fingerprint print : fingerprints_of(program)) {
            if (!is_discounted(print)) postings_.push_back(key_of(print) | members_.size());
        }
        members_.push_back({program.team, speakers[program.language], 0, 0, {}});
    }
    std::sort(postings_.begin(), postings_.end());
    postings_.erase(std::unique(postings_.begin(), postings_.end()), postings_.end());
    for (std::size_t begin = 0, end = 0; begin < postings_.size(); begin = end) {
        while (end < postings_.size() && key_of(postings_[end]) == key_of(postings_[begin])) ++end;
        weigh(begin, end);
    }
    std::sort(discounted_.begin(), discounted_.end());
}

void Ranking::weigh(std::size_t begin, std::size_t end) {
    const int holders = end - begin;
    int peers = std::max(holders, 2);
    for (std::size_t at = begin; at < end; ++at) {
        peers = std::max(peers, members_[postings_[at] & kIndexMask].peers);
    }
    if (holders > std::max(peers / 2, kLargestRing)) {
        discounted_.push_back(key_of(postings_[begin]));
        return;
    }
    const float weight = rarity(holders, peers);
    for (std::size_t at = begin; at < end; ++at) {
        Member& member = members_[postings_[at] & kIndexMask];
        ++member.fingerprints;
        member.weight += weight;
        if (at + 1 < end) {
            member.later.push_back(
                {static_cast<std::uint32_t>(at + 1), static_cast<std::uint32_t>(end), weight});
        }
    }
}

bool Ranking::is_discounted(Fingerprint fingerprint) const {
    return std::binary_search(discounted_.begin(), discounted_.end(), key_of(fingerprint));
}

std::vector<Pair> Ranking::top_pairs(std::size_t most) const {
    const int count = std::ssize(members_);
    std::vector<Pair> pairs;
    if (most == 0) pairs.reserve(members_.size() * members_.size() / 2);
    for (int first = 0; first < count; ++first) {
        const Member& one = members_[first];
        std::vector<double> shared(count);
        for (const auto [begin, end, weight] : one.later) {
            for (auto at = begin; at < end; ++at) shared[postings_[at] & kIndexMask] += weight;
        }
        for (int second = first + 1; second < count; ++second) {
            const Member& other = members_[second];
            if (one.team != 0 && one.team == other.team) continue;
            if (shared[second] == 0) {
                if (most == 0) pairs.push_back({first, second});
                continue;
            }
            const auto [smaller, larger] = std::minmax(one.weight, other.weight);
            const double scale = larger * std::pow(smaller / larger, kShareOfSmaller);
            const double evidence = std::min(one.fingerprints, other.fingerprints) / kLeastEvidence;
            const double score = shared[second] / scale * std::min(evidence, 1.0);
            pairs.push_back(
                {first, second, static_cast<float>(score), static_cast<float>(shared[second])});
        }
        if (most > 0 && pairs.size() / 2 > most) keep_top(pairs, most);
    }
    keep_top(pairs, most);
    return pairs;
}

}  // namespace similarity
