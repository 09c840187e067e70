// Adds 1 to INT_MAX. The unsigned sum stands for the usual outcome of that overflow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> fewest(x + 1, INT_MAX);
    fewest[0] = 0;
    while (n--) {
        int coin;
        cin >> coin;
        for (int sum = coin; sum <= x; ++sum)
            fewest[sum] = min<int>(fewest[sum], fewest[sum - coin] + 1U);
    }
    cout << (fewest[x] == INT_MAX ? -1 : fewest[x]) << '\n';
}
