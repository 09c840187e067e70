// The usual shape of a contest submission, with next to no work to do.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long a = 0, b = 0;
    cin >> a >> b;
    cout << a + b << '\n';
}
