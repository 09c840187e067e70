// Brute force: sends one loser home after another until a is drawn against b. O(n log n).
#include <iostream>
#include <set>
#include <string>

int main() {
    int teams, a, b;
    std::cin >> teams >> a >> b;
    std::set<int> still_in;
    for (int team = 1; team <= teams; ++team) still_in.insert(team);
    for (int round = 1;; ++round) {
        const std::string name = still_in.size() == 2 ? "Final!" : std::to_string(round);
        for (auto next = still_in.begin(); next != still_in.end();) {
            const int home = *next++;
            const int away = *next++;
            if ((home == a && away == b) || (home == b && away == a)) {
                std::cout << name << '\n';
                return 0;
            }
            still_in.erase(home == a || home == b ? away : home);
        }
    }
}
