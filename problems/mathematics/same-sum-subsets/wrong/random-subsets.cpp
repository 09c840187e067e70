// Draws random subsets, in the hope that two of them share a sum.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n);
    for (long long& value : x) cin >> value;
    mt19937_64 random(1);
    unordered_map<long long, uint64_t> owner;
    for (int attempt = 0; attempt < 200'000; ++attempt) {
        const uint64_t subset = random() >> (64 - n);
        long long sum = 0;
        for (int i = 0; i < n; ++i) sum += (subset >> i & 1) * x[i];
        const uint64_t other = owner.emplace(sum, subset).first->second;
        if (other == subset) continue;
        for (const uint64_t part : {subset & ~other, other & ~subset}) {
            cout << popcount(part) << '\n';
            for (int i = 0; i < n; ++i)
                if (part >> i & 1) cout << x[i] << ' ';
            cout << '\n';
        }
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
