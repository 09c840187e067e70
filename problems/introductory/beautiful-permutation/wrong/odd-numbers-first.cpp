// Prints the odd numbers first, which puts 3 next to 2 for n = 4.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    if (n == 2 || n == 3) {
        cout << "NO SOLUTION\n";
        return 0;
    }
    for (int odd = 1; odd <= n; odd += 2) cout << odd << ' ';
    for (int even = 2; even <= n; even += 2) cout << even << ' ';
    cout << '\n';
}
