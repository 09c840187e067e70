// Brute force: for each question, builds the roads one by one and relabels the cities. O(q m n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    toolkit::give_up_if(1LL * n * m * q > 20'000'000);
    vector<pair<int, int>> roads(m);
    for (auto& [a, b] : roads) cin >> a >> b;
    while (q--) {
        int a, b, days = 0;
        cin >> a >> b;
        vector<int> label(n + 1);
        iota(label.begin(), label.end(), 0);
        for (; days < m && label[a] != label[b]; ++days) {
            const int from = label[roads[days].first], to = label[roads[days].second];
            replace(label.begin(), label.end(), from, to);
        }
        cout << (label[a] == label[b] ? days : -1) << '\n';
    }
}
