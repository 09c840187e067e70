// Solves ever longer suffixes, each kept as a stack of plateaus. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> x(n);
    for (auto& value : x) cin >> value;
    vector<pair<long long, int>> plateaus;  // height and width, the leftmost on top
    long long moves = 0;
    for (int i = n - 1; i >= 0; --i) {
        int width = 1;
        for (; !plateaus.empty() && plateaus.back().first < x[i]; plateaus.pop_back()) {
            moves += (x[i] - plateaus.back().first) * plateaus.back().second;
            width += plateaus.back().second;
        }
        plateaus.emplace_back(x[i], width);
    }
    cout << moves << '\n';
}
