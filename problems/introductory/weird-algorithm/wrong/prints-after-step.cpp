// Takes a step before it asks whether the number is 1.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    cout << n;
    do {
        n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        cout << ' ' << n;
    } while (n != 1);
    cout << '\n';
}
