// Takes n = 1 to be as impossible as 2 and 3.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    if (n < 4) {
        cout << "NO SOLUTION\n";
        return 0;
    }
    for (int even = 2; even <= n; even += 2) cout << even << ' ';
    for (int odd = 1; odd <= n; odd += 2) cout << odd << ' ';
    cout << '\n';
}
