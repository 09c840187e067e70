// Brute force: tries every plan of results, every set of reversals and every seating.
// With p = 2^n players that is O(p 4^p + p 2^p p!), which reaches n = 3.
#include "brute.hpp"

#include <algorithm>
#include <bitset>
#include <iostream>
#include <numeric>
#include <set>
#include <vector>

constexpr int kReach = 3;

// Bit i of results tells whether the right side wins match i, counted round by round.
int winning_seat(int players, int results) {
    int line[2 << kReach];  // the seats, then the winners as they come
    std::iota(line, line + players, 0);
    for (int match = 0; match < players - 1; ++match) {
        line[players + match] = line[2 * match + (results >> match & 1)];
    }
    return line[2 * players - 2];
}

int main() {
    int rounds;
    unsigned reversals;
    std::cin >> rounds >> reversals;
    toolkit::give_up_if(rounds > kReach);
    const int players = 1 << rounds;
    const int outcomes = 1 << (players - 1);

    std::set<std::vector<int>> choices;  // for each plan, the seats that the sponsor can crown
    for (int plan = 0; plan < outcomes; ++plan) {
        std::set<int> seats;
        for (int reversed = 0; reversed < outcomes; ++reversed) {
            if (std::bitset<32>(reversed).count() > reversals) continue;
            seats.insert(winning_seat(players, plan ^ reversed));
        }
        choices.emplace(seats.begin(), seats.end());
    }

    int best = players;
    std::vector<int> seating(players);
    std::iota(seating.begin(), seating.end(), 1);
    do {
        for (const std::vector<int>& seats : choices) {
            int worst = 0;
            for (const int seat : seats) worst = std::max(worst, seating[seat]);
            best = std::min(best, worst);
        }
    } while (std::next_permutation(seating.begin(), seating.end()));
    std::cout << best << '\n';
}
