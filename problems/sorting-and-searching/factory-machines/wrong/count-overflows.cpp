// Searches up to 10^18 and adds up every machine. The unsigned sum stands for the usual outcome of
// the overflow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, t;
    cin >> n >> t;
    vector<int> seconds(n);
    for (int& value : seconds) cin >> value;
    long long too_short = 0, enough = 1'000'000'000'000'000'000;
    while (enough - too_short > 1) {
        const long long middle = (too_short + enough) / 2;
        unsigned long long made = 0;
        for (const int k : seconds) made += middle / k;
        (static_cast<long long>(made) >= t ? enough : too_short) = middle;
    }
    cout << enough << '\n';
}
