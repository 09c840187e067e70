// Brute force: visits every pair of amounts that the steps can reach.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

bool reaches(int a, int b, int x) {
    set<pair<int, int>> seen;
    vector<pair<int, int>> waiting{{0, 0}};
    while (!waiting.empty()) {
        const auto [p, q] = waiting.back();
        waiting.pop_back();
        if (p == x) return true;
        if (!seen.emplace(p, q).second) continue;
        const int to_b = min(p, b - q), to_a = min(q, a - p);
        waiting.insert(
            waiting.end(),
            {{a, q}, {p, b}, {0, q}, {p, 0}, {p - to_b, q + to_b}, {p + to_a, q - to_a}});
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    while (n--) {
        int a, b, x;
        cin >> a >> b >> x;
        toolkit::give_up_if(max(a, b) > 1000);
        cout << (reaches(a, b, x) ? "YES" : "NO") << '\n';
    }
}
