// Collecting Numbers Distribution: Eulerian numbers, by inserting the largest value. O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    vector<long long> ways(n + 1);
    ways[1] = 1;
    for (int size = 2; size <= n; ++size) {
        for (int k = size; k >= 1; --k)
            ways[k] = (k * ways[k] + (size - k + 1) * ways[k - 1]) % kMod;
    }
    for (int k = 1; k <= n; ++k) cout << ways[k] << '\n';
}
