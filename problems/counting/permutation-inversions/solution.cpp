// Permutation Inversions: inserting the value s adds 0 to s - 1 inversions. O(n k).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> ways(k + 1), next(k + 1);
    ways[0] = 1;
    for (int s = 2; s <= n; ++s) {
        const int most = min(k, s * (s - 1) / 2);
        long long window = 0;
        for (int j = 0; j <= most; ++j) {
            window += ways[j];
            if (j >= s) window -= ways[j - s];
            next[j] = window % kMod;
        }
        swap(ways, next);
    }
    cout << ways[k] << '\n';
}
