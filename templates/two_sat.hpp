// 2-SAT: finds values for n boolean variables that satisfy clauses of two literals each.
// Limited backtracking (Even, Itai and Shamir): a value whose consequences meet no conflict is safe
// to keep. Both values are tried under a doubling budget, so that the one which fails costs no more
// than a few times the one kept. O(n + m) for m clauses.
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

#include "adjacency.hpp"

namespace rt {

class TwoSat {
public:
    explicit TwoSat(int n) : n_(n) { assert(n >= 0); }

    // Demands that variable `one` is `one_value`, or that variable `other` is `other_value`.
    void add_clause(int one, bool one_value, int other, bool other_value) {
        assert(0 <= one && one < n_ && 0 <= other && other < n_);
        clauses_.emplace_back(2 * one + one_value, 2 * other + other_value);
    }

    // A value for each variable, or nothing if the clauses contradict each other.
    std::optional<std::vector<bool>> solve() const {
        const Adjacency<> implied(2 * n_, [&](auto add) {
            for (const auto& [one, other] : clauses_) {
                add(one ^ 1, other);
                add(other ^ 1, one);
            }
        });
        std::vector<unsigned char> holds(2 * n_);
        std::vector<int> queue(n_ + 2);
        long long spare = 2 * static_cast<long long>(clauses_.size());  // steps we may yet waste

        enum Outcome { kKept, kConflict, kOverBudget };
        const auto assume = [&](int literal, long long budget) {
            int count = 0;
            long long steps = 0;
            queue[count++] = literal;
            holds[literal] = 1;
            Outcome outcome = kKept;
            for (int head = 0; head < count && outcome == kKept; ++head) {
                for (const int next : implied[queue[head]]) {
                    if (holds[next ^ 1] || ++steps > budget) {
                        outcome = holds[next ^ 1] ? kConflict : kOverBudget;
                        break;
                    }
                    queue[count] = next;
                    count += 1 - holds[next];  // without a branch, which would be hard to predict
                    holds[next] = 1;
                }
            }
            if (outcome == kKept) return outcome;
            while (count > 0) holds[queue[--count]] = 0;
            spare -= steps;
            return outcome;
        };

        std::vector<bool> values(n_);
        for (int variable = 0; variable < n_; ++variable) {
            const int no = 2 * variable, yes = no + 1;
            if (!(holds[no] | holds[yes])) {
                const int first = no + (implied[yes].size() < implied[no].size());
                for (long long budget = std::max(spare, 8LL);; budget *= 2) {
                    const Outcome one = assume(first, budget);
                    if (one == kKept) break;
                    const Outcome other = assume(first ^ 1, budget);
                    if (other == kKept) break;
                    if (one == kConflict && other == kConflict) return std::nullopt;
                }
            }
            values[variable] = holds[yes];
        }
        return values;
    }

private:
    int n_;
    std::vector<std::pair<int, int>> clauses_;  // a literal is 2 * variable + value
};

}  // namespace rt
