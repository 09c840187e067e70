// Brute force: tries every set of pairs in which nobody appears twice. O(2^k).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<pair<int, int>> willing, chosen, best;
bool boy_busy[501], girl_busy[501];

void choose(size_t first) {
    if (chosen.size() >= best.size()) best = chosen;
    for (size_t i = first; i < willing.size(); ++i) {
        const auto [boy, girl] = willing[i];
        if (boy_busy[boy] || girl_busy[girl]) continue;
        boy_busy[boy] = girl_busy[girl] = true;
        chosen.push_back(willing[i]);
        choose(i + 1);
        chosen.pop_back();
        boy_busy[boy] = girl_busy[girl] = false;
    }
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(k > 20);
    willing.resize(k);
    for (auto& [boy, girl] : willing) cin >> boy >> girl;
    choose(0);
    cout << best.size() << '\n';
    for (const auto& [boy, girl] : best) cout << boy << ' ' << girl << '\n';
}
