// Minimizing Coins: the fewest coins for every sum, adding one kind of coin at a time. O(n x).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    const int impossible = x + 1;
    vector<int> fewest(x + 1, impossible);
    fewest[0] = 0;
    while (n--) {
        int coin;
        cin >> coin;
        for (int sum = coin; sum <= x; ++sum)
            fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
    }
    cout << (fewest[x] == impossible ? -1 : fewest[x]) << '\n';
}
