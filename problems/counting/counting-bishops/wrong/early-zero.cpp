// Answers 0 for more than 2 n - 2 bishops, which is wrong for n = 1.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n, k;
    cin >> n >> k;
    if (k > 2 * n - 2) {
        cout << "0\n";
        return 0;
    }
    vector<vector<long long>> ways(2, vector<long long>(k + 1));
    ways[0][0] = ways[1][0] = 1;
    for (int diagonal = 0; diagonal < 2 * n - 1; ++diagonal) {
        const int length = diagonal / 2 + 1;
        vector<long long>& colour = ways[length % 2];
        for (int j = min(k, length); j >= 1; --j)
            colour[j] = (colour[j] + colour[j - 1] * (length - j + 1)) % kMod;
    }
    long long total = 0;
    for (int j = 0; j <= k; ++j) total = (total + ways[0][j] * ways[1][k - j]) % kMod;
    cout << total << '\n';
}
