// Evaluates every line for each query. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<long long, long long>> lines;
    while (n--) {
        int type, x;
        cin >> type;
        if (type == 1) {
            auto& [a, b] = lines.emplace_back();
            cin >> a >> b;
            continue;
        }
        cin >> x;
        long long best = LLONG_MIN;
        for (const auto& [a, b] : lines) best = max(best, a * x + b);
        cout << best << '\n';
    }
}
