// Brute force: tries the places of the courses in lexicographic order. O(n! m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 8 || m > 100);
    vector<pair<int, int>> rules(m);
    for (auto& [a, b] : rules) cin >> a >> b;
    vector<int> place(n), order(n);
    iota(place.begin(), place.end(), 0);
    const auto broken = [&](pair<int, int> rule) {
        return place[rule.first - 1] > place[rule.second - 1];
    };
    while (any_of(rules.begin(), rules.end(), broken)) next_permutation(place.begin(), place.end());
    for (int course = 0; course < n; ++course) order[place[course]] = course + 1;
    for (const int course : order) cout << course << ' ';
    cout << '\n';
}
