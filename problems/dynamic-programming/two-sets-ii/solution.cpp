// Two Sets II: count the subsets without n that add up to half the total. O(n^3).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    const int total = n * (n + 1) / 2, half = total / 2;
    vector<int> ways(half + 1);
    ways[0] = 1;
    for (int number = 1; number < n; ++number) {
        for (int sum = half; sum >= number; --sum)
            ways[sum] = (ways[sum] + ways[sum - number]) % MOD;
    }
    cout << (total % 2 == 0 ? ways[half] : 0) << '\n';
}
