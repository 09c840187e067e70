// Squares with pow, whose result has only 53 bits.
#include <bits/stdc++.h>
using namespace std;

vector<long long> prefix, before, best;

// Fills best[low..high], whose last cuts are known to lie in [first, last].
void solve(int low, int high, int first, int last) {
    if (low > high) return;
    const int end = (low + high) / 2;
    long long least = LLONG_MAX;
    int cut = first;
    for (int a = first; a <= min(last, end - 1); ++a) {
        const long long sum = prefix[end] - prefix[a];
        const long long cost = before[a] + llround(pow(sum, 2));
        if (cost < least) {
            least = cost;
            cut = a;
        }
    }
    best[end] = least;
    solve(low, end - 1, first, cut);
    solve(end + 1, high, cut, last);
}

int main() {
    int n, k;
    cin >> n >> k;
    prefix = best = vector<long long>(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> prefix[i];
        prefix[i] += prefix[i - 1];
        best[i] = llround(pow(prefix[i], 2));
    }
    for (int pieces = 2; pieces <= k; ++pieces) {
        before = best;
        solve(pieces, n - k + pieces, pieces - 1, n);
    }
    cout << best[n] << '\n';
}
