// Compiled only so that the compiler hands over its library.
package gridjudge

class Empty
