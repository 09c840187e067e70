// Tries each length for the inside of the first pair. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> ways(n + 1);
    ways[0] = 1;
    for (int length = 2; length <= n; length += 2) {
        for (int inside = 0; inside < length; inside += 2) {
            ways[length] =
                (ways[length] + ways[inside] * ways[length - 2 - inside]) % 1'000'000'007;
        }
    }
    cout << ways[n] << '\n';
}
