// Finds the sums that one coin pays, then those that need two, and so on. O(n x).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> coins(n);
    for (int& coin : coins) cin >> coin;
    vector<char> seen(x + 1'000'001);
    vector<int> level{0};
    int used = 0;
    for (; !level.empty() && !seen[x]; ++used) {
        vector<int> next;
        for (const int sum : level) {
            for (const int coin : coins) {
                if (seen[sum + coin]) continue;
                seen[sum + coin] = true;
                if (sum + coin < x) next.push_back(sum + coin);
            }
        }
        level.swap(next);
    }
    cout << (seen[x] ? used : -1) << '\n';
}
