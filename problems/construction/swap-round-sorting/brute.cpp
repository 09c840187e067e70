// Brute force: tries every sequence of 0 rounds, then of 1, and so on.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<int> x;
vector<vector<pair<int, int>>> rounds;

// Chooses the rest of this round from position i on, and then the later rounds.
bool can_sort(size_t round, size_t i, int used) {
    if (round == rounds.size()) return is_sorted(x.begin(), x.end());
    if (i == x.size()) return can_sort(round + 1, 0, 0);
    if (can_sort(round, i + 1, used)) return true;
    if (used >> i & 1) return false;
    for (size_t j = i + 1; j < x.size(); ++j) {
        if (used >> j & 1) continue;
        swap(x[i], x[j]);
        rounds[round].emplace_back(i + 1, j + 1);
        if (can_sort(round, i + 1, used | 1 << j)) return true;
        rounds[round].pop_back();
        swap(x[i], x[j]);
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 8);
    x.resize(n);
    for (int& value : x) cin >> value;
    while (!can_sort(0, 0, 0)) rounds.emplace_back();
    cout << rounds.size() << '\n';
    for (const auto& exchanges : rounds) {
        cout << exchanges.size() << '\n';
        for (const auto& [i, j] : exchanges) cout << i << ' ' << j << '\n';
    }
}
