// Brute force: looks at every line for each query. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<array<long long, 4>> lines;
    while (n--) {
        int type, x;
        cin >> type;
        if (type == 1) {
            for (long long& value : lines.emplace_back()) cin >> value;
            continue;
        }
        cin >> x;
        optional<long long> best;
        for (const auto& [a, b, l, r] : lines) {
            if (l <= x && x <= r && (!best || a * x + b > *best)) best = a * x + b;
        }
        cout << (best ? to_string(*best) : "NO") << '\n';
    }
}
