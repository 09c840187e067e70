// Counts the steps in 32 bits.
#include <bits/stdc++.h>
using namespace std;

using Run = pair<long long, long long>;
map<tuple<long long, int, long long>, Run> known;

Run run(long long unit, int top, long long suffix) {
    if (unit == 0) return {1, -top};
    const tuple key{unit, top, suffix};
    if (known.count(key)) return known[key];
    unsigned steps = 0;
    while (suffix >= 0) {
        const int digit = suffix / unit;
        const auto [taken, landing] = run(unit / 10, max(top, digit), suffix % unit);
        steps += taken;
        suffix = digit * unit + landing;
    }
    return known[key] = {steps, suffix};
}

int main() {
    long long n;
    cin >> n;
    cout << run(1'000'000'000'000'000'000, 1, n).first - 1 << '\n';
}
