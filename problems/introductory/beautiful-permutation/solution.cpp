// Permutations: the even numbers, and then the odd ones. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    if (n == 2 || n == 3) {
        cout << "NO SOLUTION\n";
        return 0;
    }
    for (int even = 2; even <= n; even += 2) cout << even << ' ';
    for (int odd = 1; odd <= n; odd += 2) cout << odd << ' ';
    cout << '\n';
}
