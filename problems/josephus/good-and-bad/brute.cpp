// Brute force: for each m in turn, counts person by person round a linked ring.
// About m^2 steps for an answer m.
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr int kReach = 9;

bool bad_go_first(int k, int m) {
    std::vector<int> next(2 * k + 1, 1);
    for (int person = 1; person < 2 * k; ++person) next[person] = person + 1;
    int before = 2 * k;
    for (int removed = 0; removed < k; ++removed) {
        for (int count = 1; count < m; ++count) before = next[before];
        if (next[before] <= k) return false;
        next[before] = next[next[before]];
    }
    return true;
}

int main() {
    std::vector<int> questions;
    for (int k; std::cin >> k && k != 0;) {
        toolkit::give_up_if(k > kReach);
        questions.push_back(k);
    }
    std::vector<int> answers(kReach + 1);
    for (const int k : questions) {
        for (int m = 1; answers[k] == 0; ++m) {
            if (bad_go_first(k, m)) answers[k] = m;
        }
        std::cout << answers[k] << '\n';
    }
}
