// Pours loads of B into A until x appears or A is empty again. O(a) a question.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    while (n--) {
        int a, b, x;
        cin >> a >> b >> x;
        int amount = b % a;
        while (amount != x && amount != 0) amount = (amount + b) % a;
        cout << (x == a || amount == x ? "YES" : "NO") << '\n';
    }
}
