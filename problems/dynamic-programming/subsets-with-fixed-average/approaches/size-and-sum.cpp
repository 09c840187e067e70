// Counts the subsets of every size and sum. O(n^3 X) for values up to X.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007, kHighest = 500;

int main() {
    int n, a;
    cin >> n >> a;
    vector<vector<int>> ways{{1}};  // by size and sum
    for (int read = 1; read <= n; ++read) {
        int x;
        cin >> x;
        ways.emplace_back(read * kHighest + 1);
        for (int size = read; size >= 1; --size) {
            for (int sum = 0; sum <= (size - 1) * kHighest; ++sum)
                ways[size][sum + x] = (ways[size][sum + x] + ways[size - 1][sum]) % kMod;
        }
    }
    int total = 0;
    for (int size = 1; size <= n; ++size) total = (total + ways[size][size * a]) % kMod;
    cout << total << '\n';
}
