// Takes no coin or one of each odd kind, and from then on uses that kind in pairs. All that remains
// to pay is then even, so every value can be halved. O(n x), and far less for small coins.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> coins(n);
    for (int& coin : coins) cin >> coin;
    vector<unsigned> paid{1};
    for (; x > 0; x /= 2) {
        for (int& coin : coins) {
            if (coin % 2 == 0) {
                coin /= 2;
                continue;
            }
            const int top = min<int>(x, paid.size() - 1 + coin);
            paid.resize(top + 1);
            for (int sum = top; sum >= coin; --sum) {
                const unsigned both = paid[sum] + paid[sum - coin];
                paid[sum] = min(both, both - 1'000'000'007);
            }
        }
        vector<unsigned> halved;
        for (size_t sum = x % 2; sum < paid.size(); sum += 2) halved.push_back(paid[sum]);
        if (halved.empty()) halved.push_back(0);
        paid.swap(halved);
    }
    cout << paid[0] << '\n';
}
