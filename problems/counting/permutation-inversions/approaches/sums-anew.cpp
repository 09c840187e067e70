// Adds up the s entries for each new entry. O(n^2 k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> ways(k + 1);
    ways[0] = 1;
    for (int s = 2; s <= n; ++s) {
        for (int j = k; j >= 0; --j) {
            for (int added = 1; added < s && added <= j; ++added)
                ways[j] = (ways[j] + ways[j - added]) % 1'000'000'007;
        }
    }
    cout << ways[k] << '\n';
}
