// Counts each division twice, and divides the remainder of that count by 2.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    const int total = n * (n + 1) / 2;
    vector<int> ways(total / 2 + 1);
    ways[0] = 1;
    for (int number = 1; number <= n; ++number) {
        for (int sum = total / 2; sum >= number; --sum)
            ways[sum] = (ways[sum] + ways[sum - number]) % 1'000'000'007;
    }
    cout << (total % 2 == 0 ? ways.back() / 2 : 0) << '\n';
}
