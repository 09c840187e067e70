// Rounds half of an odd total down.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    const int half = n * (n + 1) / 4;
    vector<int> ways(half + 1);
    ways[0] = 1;
    for (int number = 1; number < n; ++number) {
        for (int sum = half; sum >= number; --sum)
            ways[sum] = (ways[sum] + ways[sum - number]) % 1'000'000'007;
    }
    cout << ways[half] << '\n';
}
