// Follows edges from the smallest unseen vertex until one leads to a seen vertex. That makes a new
// component exactly if the vertex is on the same walk. O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    // By components: the ways with no walk open, those with one, and the sum of its lengths.
    vector<long long> closed(n + 1), open(n + 1), lengths(n + 1);
    closed[0] = 1;
    for (int seen = 1; seen <= n; ++seen) {
        const int unseen = n - seen + 1;
        for (int k = 0; k <= seen; ++k) {
            open[k] = (open[k] * unseen + closed[k]) % kMod;
            lengths[k] = (lengths[k] * unseen + open[k]) % kMod;
            closed[k] = (seen * open[k] + kMod - lengths[k] + (k > 0 ? lengths[k - 1] : 0)) % kMod;
        }
    }
    for (int k = 1; k <= n; ++k) cout << closed[k] << '\n';
}
