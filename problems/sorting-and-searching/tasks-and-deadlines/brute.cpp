// Brute force: tries every order.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 8);
    vector<pair<int, int>> tasks(n);
    for (auto& [duration, deadline] : tasks) cin >> duration >> deadline;
    sort(tasks.begin(), tasks.end());
    int best = INT_MIN;
    do {
        int now = 0, points = 0;
        for (const auto& [duration, deadline] : tasks) {
            now += duration;
            points += deadline - now;
        }
        best = max(best, points);
    } while (next_permutation(tasks.begin(), tasks.end()));
    cout << best << '\n';
}
