// Sweeps a leftwards, and takes from each range's length the values that repeat an earlier one in
// it. O((n + q) log(n + q)).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n), answers(q);
    for (int& value : x) cin >> value;
    vector<array<int, 3>> questions;
    for (int i = 0, a, b; cin >> a >> b; ++i) questions.push_back({a - 1, b, i});
    sort(questions.begin(), questions.end(),
         [](auto& one, auto& other) { return one[0] > other[0]; });
    map<int, int> nearest;
    rt::Fenwick<int> repeats(n);
    int at = n;
    for (const auto& [begin, end, i] : questions) {
        while (at > begin) {
            --at;
            const auto [entry, is_new] = nearest.try_emplace(x[at], at);
            if (!is_new) repeats.add(exchange(entry->second, at), 1);
        }
        answers[i] = end - begin - repeats.prefix(end);
    }
    for (const int answer : answers) cout << answer << '\n';
}
